package dev.throng.server.feed.frame;

import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.animation.Mode;
import java.util.List;

/**
 * Works out animations as a client does ({@code advance} in throng.js), to learn when it would go wrong. This catches
 * what comparing two captures would not, such as a pause that began and ended between them.
 */
public final class ClientAnimations {
    private static final double ROUNDING_NOISE = 1e-9;
    private static final double TOLERANCE = 1e-6;

    private ClientAnimations() {}

    /** Whether a client that was sent some layers {@code seconds} ago arrives at {@code actual} by itself. */
    static boolean derivable(List<AnimationView> sent, double seconds, List<AnimationView> actual) {
        if (sent.size() != actual.size()) {
            return false;
        }
        for (int i = 0; i < sent.size(); i++) {
            if (!samePlayback(sent.get(i), actual.get(i))
                    || !sameMoment(advance(sent.get(i), seconds), actual.get(i))) {
                return false;
            }
        }
        return true;
    }

    public static AnimationView advance(AnimationView sent, double seconds) {
        // A finished clip goes on blending in, but a paused one does not.
        if (!sent.playing() && !(sent.mode() == Mode.ONCE && sent.frame() == sent.end())) {
            return sent;
        }
        double span = Math.abs(sent.end() - sent.start());
        double played = Math.abs(sent.frame() - sent.start()) + seconds * sent.fps() * Math.max(0, sent.speed());
        boolean leftRange = played > span + ROUNDING_NOISE;
        boolean turned = false;
        if (leftRange && sent.mode() != Mode.ONCE && span > 0) {
            double laps = Math.ceil((played - ROUNDING_NOISE) / span) - 1;
            played -= laps * span;
            turned = sent.mode() == Mode.PING_PONG && laps % 2 == 1;
        }
        double start = turned ? sent.end() : sent.start();
        double end = turned ? sent.start() : sent.end();
        return new AnimationView(
                sent.layer(),
                sent.action(),
                start + Math.signum(end - start) * Math.min(played, span),
                start,
                end,
                sent.fps(),
                sent.speed(),
                sent.mode(),
                sent.blendIn(),
                sent.blendIn() > 0 ? Math.min(1, sent.weight() + seconds * sent.fps() / sent.blendIn()) : 1,
                sent.playing() && !(leftRange && sent.mode() == Mode.ONCE),
                sent.playback());
    }

    private static boolean samePlayback(AnimationView a, AnimationView b) {
        return a.playback() == b.playback()
                && a.playing() == b.playing()
                && a.layer() == b.layer()
                && a.action().equals(b.action())
                && a.fps() == b.fps()
                && a.speed() == b.speed()
                && a.mode() == b.mode()
                && a.blendIn() == b.blendIn();
    }

    private static boolean sameMoment(AnimationView a, AnimationView b) {
        return a.start() == b.start()
                && a.end() == b.end()
                && a.playing() == b.playing()
                && Math.abs(a.frame() - b.frame()) < TOLERANCE
                && Math.abs(a.weight() - b.weight()) < TOLERANCE;
    }
}
