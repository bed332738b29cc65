package org.pathwise.onos.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.mode.Parameter;

/**
 * Presents the parameters of the modes to ONOS as the properties of a component.
 *
 * <p>ONOS takes such definitions only from a resource beside the component's class, while ours are known only once
 * the plug-ins are loaded. So it is handed a twin of that class, whose loader makes up the resource.
 */
final class PropertyDefinitions extends ClassLoader {
    private final String text;

    private PropertyDefinitions(Modes modes, ClassLoader parent) {
        super(parent);
        text = modes.parameters().stream().map(PropertyDefinitions::line).collect(Collectors.joining());
    }

    /** A class with the component's name, to register with ONOS's component configuration. */
    static Class<?> of(Class<?> component, Modes modes) {
        try (InputStream classFile = component.getResourceAsStream(component.getSimpleName() + ".class")) {
            byte[] bytes = classFile.readAllBytes();
            return new PropertyDefinitions(modes, component.getClassLoader())
                    .defineClass(component.getName(), bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return name.endsWith(".cfgdef")
                ? new ByteArrayInputStream(text.getBytes(UTF_8))
                : super.getResourceAsStream(name);
    }

    /** Every type is STRING, because ONOS's own check of a number would refuse it without naming the parameter. */
    private static String line(Parameter<?> parameter) {
        String description = (parameter.description() + " (" + parameter.accepted() + ")").replaceAll("\\s+", " ");
        return String.join("|", parameter.name(), "STRING", Parameter.format(parameter.defaultValue()), description)
                + "\n";
    }
}
