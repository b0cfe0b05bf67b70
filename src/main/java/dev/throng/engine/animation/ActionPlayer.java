package dev.throng.engine.animation;

import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An archetype's animation layers. Only those that its nodes and modules ask for take room in a row. */
public final class ActionPlayer {
    public static final int LAYERS = 8;

    private final Layout layout;
    private final @Nullable Layer[] layers = new Layer[LAYERS];

    public ActionPlayer(Layout layout) {
        this.layout = layout;
    }

    /** Call only while the archetype compiles. */
    public Layer layer(int index) {
        Layer layer = new Layer(layout, index);
        layers[index] = layer;
        return layer;
    }

    public void stopAll(Row row) {
        for (Layer layer : layers) {
            if (layer != null) {
                layer.stop(row);
            }
        }
    }

    /** Stops what has been playing above a layer since before this tick. */
    public void stopAbove(Row row, int index) {
        for (int above = index + 1; above < LAYERS; above++) {
            Layer layer = layers[above];
            if (layer != null && layer.isPlaying(row) && layer.ticksPlayed(row) > 0) {
                layer.stop(row);
            }
        }
    }

    /** The layers in use, lowest first. */
    public List<AnimationView> view(Row row) {
        List<AnimationView> views = new ArrayList<>(2);
        for (Layer layer : layers) {
            AnimationView view = layer == null ? null : layer.view(row);
            if (view != null) {
                views.add(view);
            }
        }
        return List.copyOf(views);
    }

    /** The clip on the highest layer still playing, else the held clip that started last. */
    public static @Nullable String action(List<AnimationView> layers) {
        AnimationView shown = null;
        for (AnimationView layer : layers) {
            if (shown == null || layer.playing() || (!shown.playing() && layer.playback() > shown.playback())) {
                shown = layer;
            }
        }
        return shown == null ? null : shown.action();
    }
}
