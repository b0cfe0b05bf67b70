package dev.throng.engine.spec;

import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/**
 * What a character of a tile map stands for.
 *
 * @param spawn a spawn's fields, which a running level keeps only to give its source back
 */
public record Tile(boolean wall, @Nullable String region, Datum.@Nullable Entries spawn) {
    public static final Tile WALL = new Tile(true, null, null);
    public static final Tile FLOOR = new Tile(false, null, null);
}
