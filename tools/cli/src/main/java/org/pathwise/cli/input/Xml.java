package org.pathwise.cli.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Reads XML as a {@link Tree}. Attributes and elements are both children, and the text of an element that has children
 * is the child {@link #TEXT}. Nothing outside the file is opened, and a file that declares an entity is refused.
 */
public final class Xml {
    public static final String TEXT = "#text";

    private Xml() {}

    public static Tree read(TextFile file) {
        Handler handler = new Handler(file);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.parse(file.stream(), handler);
            return handler.top.get(0);
        } catch (SAXParseException e) {
            String cause = String.valueOf(e.getMessage());
            throw file.at(e.getLineNumber())
                    .error("not valid XML: "
                            + (cause.contains("[xX][mM][lL]") ? "nothing may come before '<?xml'" : cause));
        } catch (SAXException | IOException e) {
            throw file.error("not valid XML: " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("this Java's XML parser cannot be made safe", e);
        }
    }

    /** An element whose end has not been read. */
    private record Open(Location location, List<Tree> children, StringBuilder text) {}

    private static final class Handler extends DefaultHandler2 {
        private final TextFile file;
        private final ValueCount count;
        private final Deque<Open> open = new ArrayDeque<>();
        private final List<Tree> top = new ArrayList<>();
        private Locator locator = new LocatorImpl();

        Handler(TextFile file) {
            this.file = file;
            count = file.valueCount();
        }

        @Override
        public void setDocumentLocator(Locator documentLocator) {
            locator = documentLocator;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            Open element = new Open(file.at(locator.getLineNumber()), new ArrayList<>(), new StringBuilder());
            open.push(element);
            Tree.checkDepth(open.size(), element.location);
            count.add(1 + attributes.getLength());
            for (int i = 0; i < attributes.getLength(); i++) {
                element.children.add(Tree.scalar(attributes.getQName(i), attributes.getValue(i), element.location));
            }
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            open.element().text.append(characters, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            Open element = open.pop();
            List<Tree> siblings = open.isEmpty() ? top : open.element().children;
            String key = name.substring(name.indexOf(':') + 1);
            String text = element.text.toString();
            if (element.children.isEmpty()) {
                siblings.add(Tree.scalar(key, text, element.location));
                return;
            }
            if (!text.isBlank()) {
                element.children.add(Tree.scalar(TEXT, text, element.location));
            }
            siblings.add(Tree.of(Tree.Kind.MAP, key, element.location, element.children));
        }

        @Override
        public void internalEntityDecl(String name, String value) {
            skippedEntity(name);
        }

        @Override
        public void externalEntityDecl(String name, String publicId, String systemId) {
            skippedEntity(name);
        }

        @Override
        public void skippedEntity(String name) {
            throw file.at(locator.getLineNumber())
                    .error("XML entities are never resolved; write " + Value.quote(name) + " out");
        }
    }
}
