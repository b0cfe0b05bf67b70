/** The leaves of a tree. */
@NullMarked
package dev.throng.engine.tree.task;

import org.jspecify.annotations.NullMarked;
