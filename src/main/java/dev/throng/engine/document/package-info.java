/** Reads YAML and JSON into values that remember their place, and checks them against declared shapes. */
@NullMarked
package dev.throng.engine.document;

import org.jspecify.annotations.NullMarked;
