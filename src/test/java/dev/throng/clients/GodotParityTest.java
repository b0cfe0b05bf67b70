package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The server's clips keep the time of a real AnimationPlayer, and a wait for a frame fires as its method track does. */
class GodotParityTest {
    /** Mode, tick rate, ticks, speed, and the tick and the speed of a second start. No tick ends on the key or an end. */
    private static final List<String> CASES = List.of(
            "loop,10,98,1.01,0,0",
            "loop,30,290,1.01,0,0",
            "loop,10,40,-1.01,0,0",
            "ping_pong,10,40,1.01,0,0",
            "once,10,6,1.01,4,2",
            "once,10,7,1.01,4,-1",
            "once,10,13,1.01,7,-1",
            "loop,10,40,1.01,7,-1.7",
            "loop,30,90,1.01,50,0.3");

    @Test
    void timesAndKeysAgreeOnEveryTick() throws Exception {
        String printed = GodotProject.run("test/native_player.gd", CASES.toArray(String[]::new));
        for (String each : CASES) {
            String[] fields = each.split(",", -1);
            List<String[]> ticks = printed.lines()
                    .map(line -> line.split(" ", -1))
                    .filter(line -> line[0].equals(each))
                    .toList();
            assertThat(ticks).hasSize(Integer.parseInt(fields[2]));

            Actor actor = playing(fields).tick(1);
            int signals = 0;
            for (String[] godot : ticks) {
                signals += actor.signalTicks(1).size();
                assertThat(actor.layer(1).frame() / 10).as(each).isCloseTo(Double.parseDouble(godot[1]), within(1e-4));
                assertThat(signals).as(each + " at " + godot[1]).isEqualTo(Integer.parseInt(godot[2]));
            }
        }
    }

    private static Actor playing(String[] fields) {
        String start = "start_animation: {action: Clip, mode: " + fields[0] + ", speed: %s}";
        String second =
                fields[4].equals("0") ? "" : "wait_ticks: " + fields[4] + ", " + start.formatted(fields[5]) + ", ";
        return new Actor("tick_rate: " + fields[1]).spawn("""
                clips: {Clip: {frames: 10, fps: 10}}
                tree:
                  parallel:
                    - sequence: [%s, %s wait: 99]
                    - repeat: {forever: true, child: {sequence: [await_animation: {action: Clip, frame: 5}, emit: key]}}
                """.formatted(start.formatted(fields[3]), second));
    }
}
