package dev.throng.importer.tiled;

import static dev.throng.importer.tiled.MapFolder.TILESET;
import static dev.throng.importer.tiled.MapFolder.layer;
import static dev.throng.importer.tiled.MapFolder.map;
import static dev.throng.importer.tiled.MapFolder.object;
import static dev.throng.importer.tiled.MapFolder.objects;
import static dev.throng.importer.tiled.MapFolder.properties;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.importer.tiled.MapFolder.Printed;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps that mark their walls and spawns in ways of their own. */
class TiledOptionsTest {
    /** Tile 1 is floor, 2 collides, 3 collides in its left half, 4 has only a shape, and 5 is a goblin. */
    private static final String TILES = """
            <tileset firstgid="1" tilewidth="16" tileheight="16">
             <tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
             <tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
             <tile id="2"><properties><property name="collides" type="int" value="1"/></properties>
              <objectgroup><object width="8" height="16"/></objectgroup></tile>
             <tile id="3"><objectgroup><object width="16" height="16"/></objectgroup></tile>
             <tile id="4" type="goblin"/>
            </tileset>""";

    private MapFolder maps;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        maps = new MapFolder(folder);
    }

    private Printed convert(String body, List<String> wallProperties, Map<String, String> classes) {
        return Printed.of(
                maps.write("map.tmx", map(TILES + body)),
                new MapOptions(null, "map", 1, List.of(), wallProperties, classes));
    }

    @Test
    void aWallPropertyPicksTheWallsOutOfTheGround() {
        Printed printed = convert(layer("ground", 5, 1, "2,1,4,2,3"), List.of("collides"), Map.of());

        assertThat(printed.rows()).containsExactly("#..#");
        printed.hasWalls("POLYGON ((64 0, 72 0, 72 16, 64 16, 64 0))");
        assertThat(printed.warnings()).isEmpty();
    }

    @Test
    void aWallPropertyCountsOnAnObjectAClassAndALayer() {
        maps.write("game.tiled-project", """
                {"propertyTypes": [{"name": "Rock", "type": "class", "members": [{"name": "collides", "type": "bool", "value": true}]}]}""");
        String hedge = layer("hedge", 3, 1, "4,1,4").replace("<data", properties("collides=true") + "<data");
        String rocks = objects(object("y='40' width='4' height='4'", "collides=true")
                + object("type='Rock' y='50' width='4' height='4'")
                + object("type='Rock' y='60' width='4' height='4'", "collides=0"));

        Printed printed = convert(hedge + rocks, List.of("collides"), Map.of());

        assertThat(printed.rows()).containsExactly("#.#");
        assertThat(printed.walls().getArea()).isEqualTo(32);
    }

    @Test
    void aClassOfTheMapsStandsForOneOfOurs() {
        String things = objects(object("type='Enemy' name='wolf'")
                + object("type='goblin' x='5'")
                + object("type='Door' name='gate' width='4' height='4'"));
        String water = layer("pond", 1, 1, "1").replace("<layer", "<layer class='Liquid'");

        Printed printed = convert(
                things + water + layer("monsters", 2, 1, "2,5"),
                List.of("collides"),
                Map.of("enemy", "spawn", "goblin", "spawn", "Door", "obstacle", "Liquid", "Region"));

        assertThat(printed.world().path("spawns").findValuesAsString("archetype"))
                .containsExactly("wolf", "goblin", "goblin");
        assertThat(printed.text()).contains("- name: gate", "{region: pond}");
        assertThat(printed.warnings()).isEmpty();
    }

    @Test
    void anOptionThatMatchesNothingIsWarnedOf() {
        assertThat(String.join(
                        "\n",
                        convert(layer("a", 2, 1, "2,5"), List.of("colides"), Map.of("gobln", "spawn"))
                                .warnings()))
                .contains("--wall-property names an unknown property 'colides'; did you mean 'collides'?")
                .contains("--class names an unknown class 'gobln'; did you mean 'goblin'?");
    }

    @Test
    void aWorldOfSolidWallIsWarnedOfHoweverItCameAbout() {
        String ground = layer("ground", 20, 20, "1,".repeat(400));
        String solid = "walls cover 100% of it";

        assertThat(maps.convert(TILESET + ground, "ground").warnings())
                .singleElement()
                .asString()
                .contains(solid, "--wall-property");
        assertThat(maps.convert(TILES + ground.replace("1,", "4,")).warnings())
                .singleElement()
                .asString()
                .contains(solid);
        assertThat(maps.convert(objects(object("type='wall' x='-9' width='400' height='400'")))
                        .warnings())
                .singleElement()
                .asString()
                .contains(solid);
        assertThat(maps.convert(objects(object("type='wall' x='160' width='900' height='900'")))
                        .warnings())
                .isEmpty();
    }
}
