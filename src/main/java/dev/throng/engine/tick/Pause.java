package dev.throng.engine.tick;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import java.io.IOException;

/** Whether game time stands still. A paused world counts its ticks, and does nothing in them. */
public final class Pause implements WorldSystem {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new Pause())
            .savedAs(SectionType.original("pause"))
            .withOps(SetPausedCommand.OP);

    private boolean isOn;

    public boolean isOn() {
        return isOn;
    }

    public void set(boolean paused) {
        isOn = paused;
    }

    @Override
    public SavedSection.Body save(CopyBuffers buffers) {
        boolean saved = isOn;
        return out -> out.putByte(saved ? 1 : 0);
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        isOn = in.getByte() != 0;
    }
}
