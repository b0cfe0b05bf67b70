/** Other tools' files, turned into archetypes and worlds. */
@NullMarked
package dev.throng.importer;

import org.jspecify.annotations.NullMarked;
