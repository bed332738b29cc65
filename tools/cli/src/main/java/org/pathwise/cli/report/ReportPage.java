package org.pathwise.cli.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.footer;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.li;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.style;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import j2html.TagCreator;
import j2html.tags.DomContent;
import j2html.tags.InlineStaticResource;
import j2html.tags.specialized.DivTag;
import j2html.tags.specialized.TrTag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.results.Table;
import org.pathwise.cli.version.Version;

/** Builds report.html from top to bottom: one file, with no script, that asks the network for nothing. */
public final class ReportPage {
    private static final String STYLE_SHEET = "/org/pathwise/cli/report/report.css";
    private static final String FIGURES = "figures";
    private static final int MOST_NAME_LETTERS = 60;
    private static final int MOST_UNWRAPPED_LETTERS = 20;

    private final String title;
    private final List<DomContent> parts = new ArrayList<>();
    private final Map<String, String> drawings = new LinkedHashMap<>();
    private final Map<String, LineChart> charts = new LinkedHashMap<>();
    private DivTag gallery = div();

    public ReportPage(String title) {
        this.title = title;
    }

    public ReportPage heading(String text) {
        return add(h2(text));
    }

    public ReportPage text(String paragraph) {
        return add(p(paragraph));
    }

    /** Adds nothing for no items. */
    public ReportPage list(List<String> items) {
        return items.isEmpty() ? this : add(ul(each(items, item -> li(item))));
    }

    /** A command or a file's text. */
    public ReportPage code(String text) {
        return add(pre(text));
    }

    public ReportPage table(Table table) {
        TrTag headings = tr();
        List<TrTag> rows = table.rows().stream().map(row -> tr()).toList();
        for (int column = 0; column < table.headings().size(); column++) {
            String kind = kindOf(table, column);
            headings.with(th(table.headings().get(column)).withClass(kind));
            for (int row = 0; row < rows.size(); row++) {
                rows.get(row).with(td(table.rows().get(row).get(column)).withClass(kind));
            }
        }
        return add(div(TagCreator.table(thead(headings), tbody().with(rows))).withClass("table"));
    }

    /** Figures that follow each other stand side by side. Each is also saved as figures/NAME.svg, a chart as CSV too. */
    public ReportPage figure(String name, Figure figure) {
        String file = freeFileName(name);
        String svg = figure.toSvg();
        drawings.put(file, svg);
        DomContent links = link(file, "svg");
        if (figure instanceof LineChart chart) {
            charts.put(file, chart);
            links = each(links, link(file, "csv"));
        }
        if (gallery.getNumChildren() == 0) {
            parts.add(gallery.withClass("figures"));
        }
        gallery.with(TagCreator.figure(rawHtml(svg), figcaption(links)));
        return this;
    }

    public void write(OutputFolder folder) throws IOException {
        Path figures = Files.createDirectories(folder.file(FIGURES));
        for (Map.Entry<String, String> drawing : drawings.entrySet()) {
            Files.writeString(figures.resolve(drawing.getKey() + ".svg"), drawing.getValue());
        }
        for (Map.Entry<String, LineChart> chart : charts.entrySet()) {
            chart.getValue().writeCsv(figures.resolve(chart.getKey() + ".csv"));
        }
        Files.writeString(folder.file("report.html"), toHtml());
    }

    private String toHtml() {
        return document(html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                meta().attr("http-equiv", "Content-Security-Policy")
                                        .withContent("default-src 'none'; style-src 'unsafe-inline'"),
                                TagCreator.title(title),
                                style(rawHtml(InlineStaticResource.getFileAsString(STYLE_SHEET)))),
                        body(main(h1(title)).with(parts), footer("Pathwise " + Version.number())))
                .withLang("en"));
    }

    private ReportPage add(DomContent part) {
        parts.add(part);
        gallery = div();
        return this;
    }

    /** A name may come from a user's label. */
    private String freeFileName(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), MOST_NAME_LETTERS));
        String file = stem;
        for (int copy = 2; drawings.containsKey(file); copy++) {
            file = stem + "-" + copy;
        }
        return file;
    }

    private static String kindOf(Table table, int column) {
        boolean brief = table.rows().stream().allMatch(row -> row.get(column).length() <= MOST_UNWRAPPED_LETTERS);
        return table.numeric(column) ? "number" : brief ? "brief" : "prose";
    }

    private static DomContent link(String file, String extension) {
        return a(extension.toUpperCase(Locale.ROOT)).withHref(FIGURES + "/" + file + "." + extension);
    }
}
