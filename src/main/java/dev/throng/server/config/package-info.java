/** The config folder: archetype and world files, read without a running server. */
@NullMarked
package dev.throng.server.config;

import org.jspecify.annotations.NullMarked;
