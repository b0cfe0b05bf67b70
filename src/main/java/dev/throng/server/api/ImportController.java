package dev.throng.server.api;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.limbo.LimboImporter;
import dev.throng.importer.limbo.ScriptMapping;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartHttpServletRequest;

@RestController
class ImportController {
    private static final List<String> PARTS = List.of("tree", "scene", "player");

    /** The heap that a Godot file takes once it is parsed. */
    private static final int BYTES_PER_FILE_BYTE = 25;

    private final Limits limits;

    ImportController(ServerLimits limits) {
        this.limits = limits.engine();
    }

    /** Saves nothing, and opens no file that the tree names. */
    @PostMapping(
            path = "/api/v1/imports/limboai",
            consumes = MediaType.MULTIPART_FORM_DATA_VALUE,
            produces = MediaType.APPLICATION_JSON_VALUE)
    LimboImporter.Imported importLimboTree(MultipartHttpServletRequest request, Reservation memory)
            throws IOException, ServletException {
        // This parses the body, and turns what can go wrong with that into Spring's exceptions.
        request.getFileNames();
        Map<String, Part> parts = new HashMap<>();
        for (Part part : request.getParts()) {
            if (!PARTS.contains(part.getName())) {
                throw invalid(part.getName(), Spelling.unknown("part", part.getName(), PARTS));
            }
            // A form sends an empty part for a file that nobody chose.
            boolean isLeftOut = part.getSize() == 0 && "".equals(part.getSubmittedFileName());
            if (!isLeftOut && parts.put(part.getName(), part) != null) {
                throw invalid(part.getName(), "there is more than one part of this name");
            }
        }
        Part tree = parts.get("tree");
        if (tree == null) {
            throw invalid("tree", "'tree' is required: a .tres file, or a .tscn that runs a tree");
        }
        memory.await(BYTES_PER_FILE_BYTE
                * parts.values().stream().mapToLong(Part::getSize).sum());
        Part scene = parts.get("scene");
        String player =
                Objects.requireNonNullElse(request.getParameter("player"), "").strip();
        return LimboImporter.convert(
                read(tree),
                scene == null ? null : read(scene),
                player.isEmpty() ? null : player,
                ScriptMapping.DEFAULT,
                limits);
    }

    private static GodotFile read(Part part) throws IOException {
        try (InputStream content = part.getInputStream()) {
            return GodotFile.of(
                    Objects.requireNonNullElse(part.getSubmittedFileName(), part.getName()), content.readAllBytes());
        }
    }

    private static Problem invalid(String part, String message) {
        return Problem.invalid(List.of(new Fault(part, 0, message)));
    }
}
