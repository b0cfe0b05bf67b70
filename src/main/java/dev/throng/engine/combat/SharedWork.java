package dev.throng.engine.combat;

/** The threads that share a tick. */
public interface SharedWork {
    /** Work in chunks that do not depend on each other. No two threads have the same {@code worker} at once. */
    interface Job {

        void run(int worker, int chunk);
    }

    int threads();

    /** Returns once every chunk has run. */
    void share(int chunks, Job job);
}
