package dev.throng.server.security;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.core.io.Resource;
import org.springframework.security.web.header.HeaderWriter;

/** The Content-Security-Policy: pages load nothing from elsewhere, and run no inline script but an import map. */
final class ContentPolicy implements HeaderWriter {
    private static final String COMMON = "default-src 'self'; img-src 'self' data:; object-src 'none'; "
            + "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    private static final String SWAGGER = COMMON + "; style-src 'self' 'unsafe-inline'";
    private static final Pattern IMPORT_MAP =
            Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);

    private final String policy;

    /** An import map can only be written inline, so the one in {@code page} is allowed by its hash. */
    ContentPolicy(Resource page) throws IOException, NoSuchAlgorithmException {
        MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
        String html = page.exists() ? page.getContentAsString(StandardCharsets.UTF_8) : "";
        policy = IMPORT_MAP
                .matcher(html.replace("\r\n", "\n"))
                .results()
                .map(map -> sha256.digest(map.group(1).getBytes(StandardCharsets.UTF_8)))
                .map(hash -> " 'sha256-" + Base64.getEncoder().encodeToString(hash) + "'")
                .collect(Collectors.joining("", COMMON + "; script-src 'self'", ""));
    }

    @Override
    public void writeHeaders(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(
                "Content-Security-Policy", request.getRequestURI().startsWith("/swagger-ui/") ? SWAGGER : policy);
    }
}
