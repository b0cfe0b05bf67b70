package dev.throng.server;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;

/** The server. It has tokens in place of users, and problems in place of Spring's error page. */
@SpringBootApplication(
        exclude = {UserDetailsServiceAutoConfiguration.class, ErrorMvcAutoConfiguration.class},
        proxyBeanMethods = false)
public class ThrongServer {
    /** Returns once the server listens. {@code settings} are Spring's {@code --name=value} arguments. */
    public static ConfigurableApplicationContext start(String... settings) {
        return SpringApplication.run(ThrongServer.class, settings);
    }
}
