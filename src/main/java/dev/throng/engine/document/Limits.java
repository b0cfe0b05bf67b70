package dev.throng.engine.document;

import java.util.Locale;

/** The sizes past which input is refused. Each is the setting {@code throng.limits.NAME}. */
public record Limits(
        int treeDepth,
        int treeNodes,
        int expressionTerms,
        int spawnCount,
        int worldAgents,
        int stringBytes,
        int descriptionBytes,
        int listItems,
        int eventDataBytes,
        int wallVertices,
        int tileVertices,
        int meshVertices,
        int meshTriangles,
        int batchCommands,
        int stepTicks,
        double coordinate) {

    public static final Limits DEFAULT = new Limits(
            64, 10_000, 200_000, 100_000, 1_000_000, 1024, 16_384, 1024, 16_384, 20_000, 200_000, 200_000, 400_000,
            10_000, 100_000, 1e6);

    /** For what was accepted once and must open again, even if a limit has been lowered since. */
    public static final Limits LENIENT = new Limits(
            256,
            1_000_000,
            Integer.MAX_VALUE,
            1 << 23,
            1 << 23,
            1 << 22,
            1 << 22,
            1 << 20,
            1 << 22,
            1 << 20,
            1 << 24,
            1 << 24,
            1 << 24,
            1 << 20,
            1 << 30,
            1e9);

    /** The words that end every message about a limit. */
    public static String past(long limit, String unit, String setting) {
        return String.format(Locale.ROOT, "the limit is %,d %s (throng.limits.%s)", limit, unit, setting);
    }

    /** How deeply a document may nest: a node takes up to three levels, and its properties a few more. */
    int nesting() {
        return 3 * treeDepth + 16;
    }

    public String tooDeep() {
        return "nested too deeply: " + past(treeDepth, "levels of tree depth", "tree-depth");
    }
}
