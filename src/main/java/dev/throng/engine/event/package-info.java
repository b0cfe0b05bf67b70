/** What has happened in a world. */
@NullMarked
package dev.throng.engine.event;

import org.jspecify.annotations.NullMarked;
