/** Turns LimboAI's behavior trees into archetypes. */
@NullMarked
package dev.throng.importer.limbo;

import org.jspecify.annotations.NullMarked;
