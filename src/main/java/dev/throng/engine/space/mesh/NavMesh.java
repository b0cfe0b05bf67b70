package dev.throng.engine.space.mesh;

import org.jspecify.annotations.Nullable;

/**
 * A navigation mesh as it was written, before it is mended.
 *
 * @param floors convex polygons in either winding, already shrunk by the agents' radius
 * @param occluders triangles that block sight and projectiles; with none, a ray needs a straight walk on the floors
 */
public record NavMesh(Polygons floors, @Nullable Polygons occluders) {}
