package dev.throng.server.error;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VitalThreadsTest {
    /** Lets a thread of the given name die, and then ends normally. */
    public static void main(String[] name) throws InterruptedException {
        VitalThreads.exitIfOneDies();
        Thread thread = new Thread(
                () -> {
                    throw new OutOfMemoryError("planted");
                },
                name[0]);
        thread.start();
        thread.join();
    }

    @ParameterizedTest
    @CsvSource({"throng-journal, 70", "http-nio-auto-1-Acceptor, 70", "throng-loop-1, 0"})
    void theProcessExitsOnlyWithAThreadThatNothingReplaces(String thread, int status, @TempDir Path folder)
            throws Exception {
        try (Program program = Program.java(
                folder, "-cp", System.getProperty("java.class.path"), getClass().getName(), thread)) {
            assertThat(program.awaitExit()).isEqualTo(status);
            assertThat(program.output()).contains(thread + " died", "planted");
        }
    }
}
