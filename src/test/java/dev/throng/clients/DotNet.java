package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Builds and starts the program in clients/csharp/tests. */
final class DotNet {
    private static final String[] QUIET = {
        "env",
        "DOTNET_CLI_TELEMETRY_OPTOUT=1",
        "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
        "DOTNET_GENERATE_ASPNET_CERTIFICATE=false",
        "DOTNET_NOLOGO=1",
        "dotnet"
    };
    private static boolean built;

    private DotNet() {}

    static synchronized Program start(String... arguments) throws IOException, InterruptedException {
        Tools.require("the .NET 10 SDK", "(?m)^10\\.", "dotnet", "--list-sdks");
        if (!built) {
            try (Program build = dotnet(Stream.of("build", "clients/csharp/tests", "--disable-build-servers"))) {
                assertThat(build.awaitExit()).as(build::output).isZero();
            }
            built = true;
        }
        return dotnet(Stream.concat(
                Stream.of("target/csharp/bin/Throng.Tests/release/Throng.Tests.dll"), Stream.of(arguments)));
    }

    private static Program dotnet(Stream<String> arguments) throws IOException {
        return Program.start(
                Path.of("."), Stream.concat(Stream.of(QUIET), arguments).toArray(String[]::new));
    }
}
