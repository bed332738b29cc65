package org.pathwise.onos.inspect;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.fabric.Fabric;

/** Cuts cables by disabling the ports at both ends, and remembers them so that they can be put back. */
final class LinkCutter {
    private final BiConsumer<ConnectPoint, Boolean> setPortEnabled;
    private final Set<ConnectPoint> disabled = ConcurrentHashMap.newKeySet();

    LinkCutter(BiConsumer<ConnectPoint, Boolean> setPortEnabled) {
        this.setPortEnabled = setPortEnabled;
    }

    synchronized void set(Fabric fabric, long link, boolean cut) {
        if (link < 0 || link >= fabric.network().linkCount()) {
            throw new NoSuchElementException("there is no link " + link);
        }
        for (ConnectPoint port : List.of(fabric.source((int) link), fabric.target((int) link))) {
            setPortEnabled.accept(port, !cut);
            if (cut) {
                disabled.add(port);
            } else {
                disabled.remove(port);
            }
        }
    }

    boolean isCut(Fabric fabric, int link) {
        return !fabric.isUp(link) && disabled.contains(fabric.source(link));
    }

    synchronized void restoreAll() {
        disabled.forEach(port -> setPortEnabled.accept(port, true));
        disabled.clear();
    }
}
