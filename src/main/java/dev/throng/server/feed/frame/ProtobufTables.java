package dev.throng.server.feed.frame;

import dev.throng.engine.animation.AnimationView;
import dev.throng.wire.FeedProto;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The names and clips that one connection has been told, so that each is sent once. One thread at a time. */
final class ProtobufTables {
    private static final int MOST_ENTRIES = 1024;

    private final Map<String, Integer> names = new HashMap<>();
    private final Map<FeedProto.Clip, Integer> clips = new HashMap<>();

    /** Keeps the tables bounded: teams and speeds can take any number of values. Call it as a part begins. */
    void trim(FeedProto.Frame.Builder part) {
        if (names.size() + clips.size() > MOST_ENTRIES) {
            names.clear();
            clips.clear();
            part.setClearTables(true);
        }
    }

    /** The name's number. A new name is added to {@code part}. */
    int name(@Nullable String name, FeedProto.Frame.Builder part) {
        return name == null ? 0 : number(names, name, part::addNames);
    }

    /** The number of the clip that a layer plays. A new clip is added to {@code part}. */
    int clip(AnimationView animation, FeedProto.Frame.Builder part) {
        FeedProto.Clip clip = FeedProto.Clip.newBuilder()
                .setLayer(animation.layer())
                .setAction(animation.action())
                .setStart(animation.start())
                .setEnd(animation.end())
                .setFps(animation.fps())
                .setSpeed(animation.speed())
                .setMode(FeedProto.Clip.Mode.valueOf(animation.mode().name()))
                .setBlendIn(animation.blendIn())
                .build();
        return number(clips, clip, part::addClips);
    }

    private static <T> int number(Map<T, Integer> table, T entry, Consumer<T> announce) {
        Integer number = table.get(entry);
        if (number == null) {
            number = table.size() + 1;
            table.put(entry, number);
            announce.accept(entry);
        }
        return number;
    }
}
