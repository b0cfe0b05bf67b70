package dev.throng.engine.animation;

/**
 * The manual's rules for "start a clip, wait for a frame, signal", in whole numbers. It moves through the clip one small
 * step at a time, and so shares no arithmetic with {@link Playback}.
 */
final class SteppedPlayer {
    private final Mode mode;
    private final int length;
    private final int mark;
    private boolean hasClip;
    private boolean isFinished;
    private int position;
    private int heading;
    private boolean isBackwards;
    private int stepsPerTick;
    private boolean isCrossingNew;
    private boolean hasHadIt;
    private boolean isWaiting;

    SteppedPlayer(Mode mode, int length, int mark) {
        this.mode = mode;
        this.length = length;
        this.mark = mark;
    }

    Long position() {
        return hasClip ? Long.valueOf(position) : null;
    }

    void advance() {
        for (int step = 0; hasClip && !isFinished && step < stepsPerTick; step++) {
            if (position == (heading > 0 ? length : 0)) {
                switch (mode) {
                    case ONCE -> isFinished = true;
                    case LOOP -> position = length - position;
                    case PING_PONG -> heading = -heading;
                }
            }
            position += isFinished ? 0 : heading;
            isCrossingNew |= position == mark;
        }
    }

    /** Returns whether it signals. */
    boolean runTree(boolean go, int velocity) {
        if (go && !isWaiting) {
            start(velocity);
        }
        boolean signals = go && isCrossingNew;
        hasClip &= go || !isWaiting;
        hasHadIt |= signals;
        isCrossingNew &= !signals && mode == Mode.ONCE;
        isWaiting = go && !signals && !(mode == Mode.ONCE && (hasHadIt || isFinished));
        return signals;
    }

    private void start(int velocity) {
        boolean reverses = isBackwards != (velocity < 0);
        isBackwards = velocity < 0;
        stepsPerTick = Math.abs(velocity);
        boolean hasNothingLeft = reverses && mode == Mode.ONCE && position == (isBackwards ? 0 : length);
        if (!hasClip || isFinished || hasNothingLeft) {
            hasClip = true;
            isFinished = isCrossingNew = hasHadIt = false;
            position = isBackwards ? length : 0;
            heading = isBackwards ? -1 : 1;
        } else if (reverses) {
            heading = -heading;
            isCrossingNew &= position == mark;
            hasHadIt &= position == mark;
        }
    }
}
