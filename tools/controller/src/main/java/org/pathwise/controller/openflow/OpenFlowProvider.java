package org.pathwise.controller.openflow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.onosproject.net.DeviceId;
import org.onosproject.net.provider.AbstractProvider;
import org.onosproject.net.provider.ProviderId;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.pathwise.controller.codec.Values;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the providers for {@code of:} devices share. ONOS finds a device's providers by their common id. */
abstract class OpenFlowProvider extends AbstractProvider {
    final Logger log = LoggerFactory.getLogger(getClass());
    final OpenFlowController controller;

    OpenFlowProvider(OpenFlowController controller) {
        super(new ProviderId("of", "org.onosproject.provider.openflow"));
        this.controller = controller;
    }

    final @Nullable OpenFlowSwitch connection(DeviceId device) {
        return controller.getSwitch(Values.dpid(device));
    }

    /** Skips what ONOS cannot express, such as a rule added by hand, so that the rest is still audited. */
    final <T, R> List<R> decodeAll(List<T> entries, Function<T, R> decoder) {
        List<R> decoded = new ArrayList<>(entries.size());
        for (T entry : entries) {
            try {
                decoded.add(decoder.apply(entry));
            } catch (UnsupportedOperationException e) {
                log.debug("Leaving alone {}", entry, e);
            }
        }
        return decoded;
    }
}
