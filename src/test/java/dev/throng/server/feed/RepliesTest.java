package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.command.CommandResult;
import dev.throng.server.feed.frame.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RepliesTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4, 1000, 10_000})
    void resultsComeInOrderInPartsThatFitAMessage(int count) {
        Random random = new Random(count);
        List<CommandResult> results = random.ints(count, -900, 200)
                .mapToObj(length -> length < 0
                        ? CommandResult.OK
                        : new CommandResult(false, null, 409, "é".repeat(length), List.of(), List.of()))
                .toList();

        List<Message> parts = Replies.result("\"a\"", 7, results);

        List<JsonNode> joined = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            JsonNode part = JsonMapper.shared().readTree(parts.get(i).payload());
            assertThat(parts.get(i).payload()).hasSizeLessThan(Message.MOST_BYTES);
            assertThat(part.toString()).startsWith("{\"type\":\"result\",\"id\":\"a\",\"tick\":7,");
            assertThat(part.get("last").asBoolean()).isEqualTo(i == parts.size() - 1);
            part.get("results").forEach(joined::add);
        }
        assertThat(parts).isNotEmpty();
        assertThat(joined)
                .isEqualTo(results.stream()
                        .<JsonNode>map(JsonMapper.shared()::valueToTree)
                        .toList());
    }
}
