package org.pathwise.onos.settings;

import java.util.List;
import java.util.Map;
import org.pathwise.routing.mode.Settings;

/** The mode and parameters in force. They are kept in ONOS's component configuration, and so are cluster-wide. */
public interface LiveSettings {
    /** At no cost. It is the same object until something changes. */
    Settings current();

    /**
     * Changes all of these parameters or none, and returns once they are in force.
     *
     * @throws IllegalArgumentException naming the parameter, if one is unknown or its value is not valid
     */
    Settings change(Map<String, String> values);

    /** What was refused where no caller could be told, such as by ONOS's own {@code cfg set}. One sentence each. */
    List<String> warnings();

    /** Runs a listener after each change. It must return at once. */
    void addListener(Runnable listener);

    void removeListener(Runnable listener);
}
