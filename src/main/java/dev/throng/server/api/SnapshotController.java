package dev.throng.server.api;

import dev.throng.engine.document.Limits;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import dev.throng.server.worlds.SnapshotFile;
import dev.throng.server.worlds.WorldCopier;
import dev.throng.server.worlds.WorldFactory;
import dev.throng.server.worlds.Worlds;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/worlds/{world}/snapshot")
class SnapshotController {
    private final Worlds worlds;
    private final WorldFactory factory;
    private final WorldCopier copier;
    private final long largest;

    SnapshotController(Worlds worlds, WorldFactory factory, WorldCopier copier, ServerLimits limits) {
        this.worlds = worlds;
        this.factory = factory;
        this.copier = copier;
        this.largest = limits.snapshot().toBytes();
    }

    @GetMapping
    void downloadSnapshot(@PathVariable String world, HttpServletResponse response) throws IOException {
        try (SnapshotFile file = copier.export(worlds.get(world))) {
            response.setContentLengthLong(file.size());
            response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION,
                    ContentDisposition.attachment()
                            .filename(world + "-" + file.tick() + ".snapshot")
                            .build()
                            .toString());
            file.writeTo(response.getOutputStream());
        }
    }

    @PutMapping(produces = MediaType.APPLICATION_JSON_VALUE)
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<WorldStatus> uploadSnapshot(@PathVariable String world, HttpServletRequest request)
            throws IOException {
        if (request.getContentLengthLong() > largest) {
            throw new Problem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "the snapshot is too large: " + Limits.past(largest, "bytes", "snapshot"));
        }
        WorldStatus made = factory.importSnapshot(Segments.name(world), request.getInputStream());
        return WorldController.createdAt(made).body(made);
    }
}
