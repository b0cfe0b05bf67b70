/** The values, names and expressions of an imported document, and their YAML. */
@NullMarked
package dev.throng.importer.value;

import org.jspecify.annotations.NullMarked;
