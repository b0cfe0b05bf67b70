package dev.throng.engine.animation;

/** An animation that the game has: frames 0 to {@code frames}, at {@code fps} frames a second. */
public record Clip(String name, int frames, double fps) {
    public static final int DEFAULT_FRAMES = 60;
    public static final int DEFAULT_FPS = 24;

    /** What any name stands for in an archetype that declares no clips. */
    public static Clip assumed(String name) {
        return new Clip(name, DEFAULT_FRAMES, DEFAULT_FPS);
    }
}
