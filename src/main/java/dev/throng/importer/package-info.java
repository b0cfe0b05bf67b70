/** Other tools' files, turned into archetypes. */
@NullMarked
package dev.throng.importer;

import org.jspecify.annotations.NullMarked;
