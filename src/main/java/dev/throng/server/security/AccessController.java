package dev.throng.server.security;

import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells a client what its token is good for. */
@RestController
class AccessController {
    private final Tokens tokens;

    record Access(@Nullable Role role, boolean tokensRequired) {}

    AccessController(Tokens tokens) {
        this.tokens = tokens;
    }

    @GetMapping(path = "/api/v1/access", produces = MediaType.APPLICATION_JSON_VALUE)
    Access getAccess(Principal caller) {
        return new Access(Role.of(caller), tokens.inForce());
    }
}
