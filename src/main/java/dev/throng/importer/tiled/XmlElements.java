package dev.throng.importer.tiled;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Utf8;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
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

/** Reads a .tmx, .tsx or .tx file. Old maps name a DTD, which is never opened; declarations are refused. */
final class XmlElements extends DefaultHandler2 {
    private final Path file;
    private final MapLimits.Quota elements;
    private final Deque<Element> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();

    private XmlElements(Path file, MapLimits.Quota elements) {
        this.file = file;
        this.elements = elements;
    }

    static Element read(Path file, byte[] bytes, MapLimits.Quota elements) {
        XmlElements reader = new XmlElements(file, elements);
        Element document = new Element(file, 1, "document");
        reader.open.push(document);
        try {
            reader.parser().parse(new ByteArrayInputStream(bytes), reader);
        } catch (SAXException | IOException e) {
            if (e instanceof CharConversionException || e.getCause() instanceof CharConversionException) {
                // The parser decodes ahead of the line that it reports. This throws with the line of the byte.
                Utf8.decode(bytes, file.toString());
            }
            int line = e instanceof SAXParseException at ? at.getLineNumber() : 1;
            throw Element.fault(file, line, "the file is cut off, or is not valid XML: " + e.getMessage());
        }
        return document.children().get(0);
    }

    private SAXParser parser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("the JDK's XML parser lacks a standard feature", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        Element parent = open.element();
        Element element = new Element(file, locator.getLineNumber(), tag);
        if (open.size() > MapLimits.DEPTH) {
            throw element.fault("nested too deeply: the limit is " + MapLimits.DEPTH + " levels");
        }
        open.push(element);
        if (tag.equals("tile") && (parent.tag().equals("data") || parent.tag().equals("chunk"))) {
            // The oldest encoding has an element a cell. As CSV it takes a hundredth of the memory.
            String gid = attributes.getValue("gid");
            parent.content().append(gid == null ? "0" : gid).append(',');
            return;
        }
        elements.use(1, element);
        for (int i = 0; i < attributes.getLength(); i++) {
            element.set(attributes.getQName(i), attributes.getValue(i));
        }
        parent.add(element);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        open.pop();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        open.element().content().append(text, start, length);
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw declared("entity", name);
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        throw declared("entity", name);
    }

    @Override
    public void attributeDecl(String element, String name, String type, String mode, String value) {
        throw declared("attribute", name);
    }

    private InvalidDocumentException declared(String what, String name) {
        return Element.fault(
                file,
                locator.getLineNumber(),
                "the DOCTYPE declares the " + what + " " + Spelling.quote(name)
                        + ", which Tiled never does; remove it");
    }
}
