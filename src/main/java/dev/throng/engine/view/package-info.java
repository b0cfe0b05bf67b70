/** What a reader sees of a world, and the queries that give it. */
@NullMarked
package dev.throng.engine.view;

import org.jspecify.annotations.NullMarked;
