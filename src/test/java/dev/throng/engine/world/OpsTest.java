package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.WorldSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OpsTest {
    @Test
    void theManualListsEveryOpThatABatchCanHold() throws IOException {
        String manual = Files.readString(Path.of("docs/api.md"));
        String batches = manual.substring(manual.indexOf("### Batches"), manual.indexOf("### Warnings"));

        assertThat(SystemTypes.OPS.stream().filter(op -> op.syntax() != null).map(Op::name))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(batches).contains("`" + name + "`"));
    }

    @Test
    void noBatchCanHoldAnOpOfTheServersOwn() {
        assertThat(SystemTypes.OPS.stream().filter(op -> op.syntax() == null).map(Op::name))
                .contains("install", "uninstall", "replace_level", "set_paused")
                .allSatisfy(name -> assertThatThrownBy(() -> new Arena().send("op: " + name))
                        .isInstanceOf(InvalidDocumentException.class)
                        .hasMessageContaining("unknown value '" + name + "'"));
    }

    @Test
    void anOpWhoseSystemIsNotListedIsToldWhereToListIt() {
        class Lifetimes implements WorldSystem {}
        Command command = new Command() {
            @Override
            public Outcome applyTo(Environment world) {
                world.system(Lifetimes.class).tick(Workers.SOLO);
                return Outcome.DONE;
            }

            @Override
            public long cost(Costs costs) {
                return 0;
            }
        };

        assertThatThrownBy(() -> new Arena().world().apply(command))
                .hasMessageContainingAll("no Lifetimes", "SystemTypes.ALL");
    }
}
