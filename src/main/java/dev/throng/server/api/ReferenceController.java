package dev.throng.server.api;

import dev.throng.engine.archetype.Reference;
import dev.throng.engine.expression.BuiltInVariable;
import dev.throng.engine.spec.WorldReader;
import dev.throng.scenario.ScenarioReader;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping(
        path = "/api/v1",
        produces = {MediaType.APPLICATION_JSON_VALUE, "application/schema+json"})
class ReferenceController {
    record NodeTypeList(
            List<Reference.Entry> nodeTypes,
            List<BuiltInVariable> variables,
            List<Reference.FunctionEntry> functions) {}

    @GetMapping("/node-types")
    NodeTypeList listNodeTypes() {
        return new NodeTypeList(Reference.nodeTypes(), Reference.variables(), Reference.functions());
    }

    @GetMapping("/schemas/archetype")
    JsonNode getArchetypeSchema() {
        return Reference.archetypeSchema();
    }

    @GetMapping("/schemas/world")
    JsonNode getWorldSchema() {
        return WorldReader.schema();
    }

    @GetMapping("/schemas/scenario")
    JsonNode getScenarioSchema() {
        return ScenarioReader.schema();
    }
}
