package dev.throng.server.security;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.core.token.Sha512DigestUtils;

/** The tokens in force. Immutable. */
final class Tokens {
    private static final Logger LOG = LoggerFactory.getLogger(Tokens.class);
    private static final int GENERATED_BYTES = 24;
    private static final Pattern FITS_A_SUBPROTOCOL = Pattern.compile("[A-Za-z0-9!#$%&'*+.^_`|~-]+");

    private final Map<Role, byte[]> digests = new EnumMap<>(Role.class);

    /** A server that other machines can reach is never left without an admin token. */
    Tokens(Map<Role, String> configured, boolean loopback) {
        configured.forEach((role, token) -> {
            digests.put(role, digestOf(token));
            if (!FITS_A_SUBPROTOCOL.matcher(token).matches()) {
                LOG.warn(
                        "A browser cannot open the feed with the {} token: use only letters, digits, - and _",
                        role.word());
            }
        });
        if (digests.isEmpty() && !loopback) {
            byte[] random = new byte[GENERATED_BYTES];
            new SecureRandom().nextBytes(random);
            String token = HexFormat.of().formatHex(random);
            digests.put(Role.ADMIN, digestOf(token));
            LOG.warn(
                    "throng.tokens.admin is not set and the address is not loopback. Admin token for this run: {}",
                    token);
        }
    }

    boolean inForce() {
        return !digests.isEmpty();
    }

    /** Compares digests, and all of them, so that the time taken tells nothing of a token or its length. */
    @Nullable
    Role roleOf(String token) {
        byte[] offered = digestOf(token);
        Role strongest = null;
        for (Map.Entry<Role, byte[]> known : digests.entrySet()) {
            if (MessageDigest.isEqual(known.getValue(), offered)) {
                strongest = known.getKey();
            }
        }
        return strongest;
    }

    private static byte[] digestOf(String token) {
        return Sha512DigestUtils.sha(token.getBytes(StandardCharsets.UTF_8));
    }
}
