package org.pathwise.onos.takeover;

import org.onosproject.cfg.ComponentConfigService;
import org.onosproject.cfg.ConfigProperty;

/**
 * Stops ONOS from deleting the rules that it does not know. It keeps its rules in memory alone, so after a restart it
 * would empty every switch before anything could take their place. {@link Leftovers} deletes them instead.
 */
public final class RuleRetention {
    private static final String COMPONENT = "org.onosproject.net.flow.impl.FlowRuleManager";
    private static final String PROPERTY = "allowExtraneousRules";

    /** ONOS reads it as true. The spelling tells our setting from an operator's, also after a restart. */
    private static final String SET_BY_US = "tRUE";

    private final ComponentConfigService config;

    public RuleRetention(ComponentConfigService config) {
        this.config = config;
    }

    public void begin() {
        if (!Boolean.parseBoolean(value())) {
            config.setProperty(COMPONENT, PROPERTY, SET_BY_US);
        }
    }

    public void end() {
        if (!isOperatorsWish()) {
            config.unsetProperty(COMPONENT, PROPERTY);
        }
    }

    /** Whether the operator has asked ONOS to leave unknown rules alone. */
    public boolean isOperatorsWish() {
        String value = value();
        return Boolean.parseBoolean(value) && !value.equals(SET_BY_US);
    }

    private String value() {
        ConfigProperty property = config.getProperty(COMPONENT, PROPERTY);
        return property == null ? "" : String.valueOf(property.value());
    }
}
