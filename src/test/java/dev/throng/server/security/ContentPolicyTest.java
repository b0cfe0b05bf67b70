package dev.throng.server.security;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class ContentPolicyTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void allowsTheImportMapAndNoOtherInlineScript(String lineEnd) throws Exception {
        String page = "<script>alert(1)</script><script type=\"importmap\">" + lineEnd + "{}</script>";
        MockHttpServletResponse response = new MockHttpServletResponse();
        new ContentPolicy(new ByteArrayResource(page.getBytes(StandardCharsets.UTF_8)))
                .writeHeaders(new MockHttpServletRequest("GET", "/"), response);
        assertThat(response.getHeader("Content-Security-Policy"))
                .endsWith("script-src 'self' 'sha256-oGLdSVK5NeQw1AnEpeXNdg6HgeMgDVx+EqIy3duopSg='");
    }
}
