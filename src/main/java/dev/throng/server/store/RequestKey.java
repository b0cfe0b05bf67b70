package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/** A client's key, with a fingerprint of the request that it came with. */
public record RequestKey(String text, String fingerprint) {
    private static final int LONGEST = 255;

    public static @Nullable RequestKey of(@Nullable String text, Supplier<byte[]> request) {
        if (text == null) {
            return null;
        }
        if (text.isEmpty() || text.length() > LONGEST) {
            throw new Refusal(Refusal.Kind.INVALID, "an idempotency key must have 1 to " + LONGEST + " characters");
        }
        return new RequestKey(text, DigestUtils.md5DigestAsHex(request.get()));
    }
}
