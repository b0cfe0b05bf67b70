package dev.throng.scenario;

import dev.throng.engine.document.Value;
import java.util.List;

/**
 * A scenario's document.
 *
 * @param world a world's document, or the name of its file
 */
public record Scenario(String name, Value world, List<Step> steps) {}
