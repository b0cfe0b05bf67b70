/** The REST routes under /api/v1, and their OpenAPI description. */
@NullMarked
package dev.throng.server.api;

import org.jspecify.annotations.NullMarked;
