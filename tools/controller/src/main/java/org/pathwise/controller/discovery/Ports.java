package org.pathwise.controller.discovery;

import org.onosproject.net.device.DeviceEvent;

/** Reads port events. */
final class Ports {
    private Ports() {}

    static boolean wentDown(DeviceEvent event) {
        return event.type() == DeviceEvent.Type.PORT_REMOVED
                || (event.type() == DeviceEvent.Type.PORT_UPDATED
                        && !event.port().isEnabled());
    }
}
