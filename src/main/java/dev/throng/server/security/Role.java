package dev.throng.server.security;

import com.fasterxml.jackson.annotation.JsonValue;
import java.security.Principal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;

/** What a caller may do. Each role includes those before it. */
public enum Role {
    VIEWER,
    GAME,
    ADMIN;

    /** The role behind a request or a socket; null for a caller with no token, such as one with a ticket. */
    public static @Nullable Role of(@Nullable Principal caller) {
        return caller instanceof Authentication known && known.getPrincipal() instanceof Role role ? role : null;
    }

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
