import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Prints each clip that starts in a world: {@code java examples/Watch.java FEED_URL}. It matches patterns because the
 * JDK has no JSON parser; a game should parse the messages.
 */
public final class Watch implements WebSocket.Listener {
    private static final Pattern PART = Pattern.compile("\"tick\":(?<tick>\\d+)"
            + "|\\{\"id\":(?<agent>\\d+)"
            + "|\"layer\":(?<layer>\\d),\"action\":\"(?<action>.*?)\",.*?\"playback\":(?<playback>\\d+)");

    private final StringBuilder message = new StringBuilder();
    private final Map<String, String> playbackByLayer = new HashMap<>();
    private final CompletableFuture<String> ended = new CompletableFuture<>();

    public static void main(String[] arguments) {
        String feed = arguments.length > 0 ? arguments[0] : "ws://127.0.0.1:8080/api/v1/worlds/demo/feed";
        Watch watch = new Watch();
        try {
            HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create(feed), watch).join();
        } catch (CompletionException refused) {
            System.err.println("Cannot open " + feed + ". Is the server running, and does the world exist?");
            System.exit(1);
        }
        System.out.println("Watching " + feed);
        System.out.println("The feed closed: " + watch.ended.join());
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            printNewClips();
            message.setLength(0);
        }
        socket.request(1);
        return null;
    }

    private void printNewClips() {
        String tick = "";
        String agent = "";
        for (Matcher part = PART.matcher(message); part.find(); ) {
            if (part.group("tick") != null) {
                tick = part.group("tick");
            } else if (part.group("agent") != null) {
                agent = part.group("agent");
            } else if (isNew(agent + "/" + part.group("layer"), part.group("playback"))) {
                System.out.printf("tick %s: agent %s plays %s%n", tick, agent, part.group("action"));
            }
        }
    }

    /** A change to one layer resends them all. */
    private boolean isNew(String layer, String playback) {
        return !playback.equals(playbackByLayer.put(layer, playback));
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        ended.complete(code + " " + reason);
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        ended.complete(error.toString());
    }
}
