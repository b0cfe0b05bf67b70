package dev.throng.importer.tiled;

import static dev.throng.importer.tiled.MapFolder.TILESET;
import static dev.throng.importer.tiled.MapFolder.layer;
import static dev.throng.importer.tiled.MapFolder.map;
import static dev.throng.importer.tiled.MapFolder.object;
import static dev.throng.importer.tiled.MapFolder.objects;
import static dev.throng.importer.tiled.MapFolder.polygon;
import static dev.throng.importer.tiled.MapFolder.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.importer.tiled.MapFolder.Printed;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;

class TiledObjectsTest {
    static final String JSON = """
            {"type": "map", "orientation": "orthogonal", "width": 20, "height": 20, "tilewidth": 16, "tileheight": 16,
             "infinite": false, "properties": [{"name": "seed", "type": "int", "value": 7}],
             "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tiles": [
               {"id": 1, "objectgroup": {"type": "objectgroup", "objects": [{"width": 16, "height": 16}]}},
               {"id": 2, "objectgroup": {"objects": [{"polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 0, "y": 4}]}]}}]}],
             "layers": [
              {"type": "tilelayer", "name": "a", "width": 3, "height": 1, "data": [2.0, 2147483651, 2]},
              {"type": "tilelayer", "name": "b", "width": 1, "height": 2, "encoding": "base64", "data": "AAAAAAIAAAA="},
              {"type": "group", "offsetx": 5, "layers": [{"type": "objectgroup", "name": "things", "objects": [
                {"id": 1, "name": "pool", "type": "region", "x": 50, "y": 50, "width": 9, "height": 7, "ellipse": true},
                {"id": 2, "name": "grunt", "type": "spawn", "x": 70, "y": 9, "point": true, "properties": [
                  {"name": "blackboard", "type": "class", "value": {"rally": {"x": 1, "y": 2}, "word": "5", "on": true}}]}]}]}]}
            """;
    static final String XML = map("<properties><property name='seed' type='int' value='7'/></properties>" + TILESET
            + layer("a", 3, 1, "2,2147483651,2") + layer("b", 1, 2, "0,2") + """
            <group offsetx="5"><objectgroup name="things">
             <object id="1" name="pool" class="region" x="50" y="50" width="9" height="7"><ellipse/></object>
             <object id="2" name="grunt" type="spawn" x="70" y="9"><point/><properties>
              <property name="blackboard.rally.x" type="int" value="1"/><property name="blackboard.rally.y" value="2"/>
              <property name="blackboard.word">5</property><property name="blackboard.on" type="bool" value="true"/>
             </properties></object>
            </objectgroup></group>""");

    private MapFolder maps;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        maps = new MapFolder(folder);
    }

    @Test
    void jsonAndXmlGiveTheSameWorld() {
        Printed xml = Printed.of(maps.write("a.tmx", XML), 2);

        assertThat(xml.text())
                .contains(
                        "seed: 7",
                        "position: {x: 150, y: 18}, blackboard: {on: true, rally: {x: 2, y: 4}, word: \"5\"}");
        assertThat(xml.warnings()).isEmpty();
        for (Path other : List.of(
                maps.write("a.tmj", JSON),
                maps.write("b/a.TMJ", "\uFEFF" + JSON.replace("\n", "\r\n")),
                maps.write("b/a.tmx", "\uFEFF" + XML.replace("\n", "\r\n")))) {
            assertThat(Printed.of(other, 2).world()).isEqualTo(xml.world());
        }
    }

    @Test
    void propertiesBecomeKeys() {
        Printed printed = Printed.of(
                maps.write(
                        "Große Höhle.tmx",
                        map(objects(object(
                                        "name='pit' type='obstacle' width='8' height='8'",
                                        "Blocks=movement, sight",
                                        "enabled=false")
                                + object("name='pit' type='region' width='8' height='8'", "cost=3")
                                + object("id='4' type='region' width='8' height='8'", "cost=3", "events=true")
                                + object(
                                        "type='spawn' x='40' y='40' width='8' height='4' rotation='90'",
                                        "archetype=wolf",
                                        "spread=6",
                                        "team=")))),
                0.5);

        assertThat(printed.text())
                .contains("name: Gro_e_Hohle", "- name: pit", "blocks: [movement, sight]", "- name: region_4")
                .contains("{archetype: wolf, position: {x: 19, y: 22}, spread: 3, facing: 1.570796}");
        assertThat(printed.world().at("/obstacles/0/enabled").asBoolean(true)).isFalse();
        assertThat(printed.world().at("/regions/0/cost").asDouble()).isEqualTo(3);
        assertThat((Object) polygon(printed.world().at("/obstacles/0/points")).getEnvelopeInternal())
                .isEqualTo(new Envelope(0, 4, 0, 4));
    }

    @Test
    void anObjectOverridesItsTemplateItsTileAndItsClass() {
        maps.write("game.tiled-project", """
                {"folders": ["."], "propertyTypes": [{"name": "Spawn", "type": "class", "members": [
                  {"name": "archetype", "type": "string", "value": "wolf"}, {"name": "team", "type": "string", "value": "a"}]}]}""");
        maps.write(
                "s.tsx",
                "<tileset tilewidth='2' tileheight='2'><tile id='0' type='spawn'>" + properties("team=b", "count=1")
                        + "</tile></tileset>");
        maps.write("t.tj", """
                {"type": "template", "tileset": {"firstgid": 1, "source": "s.tsx"}, "object": {"gid": 1, "type": "", "properties": [
                  {"name": "count", "type": "int", "value": 2}, {"name": "hp", "type": "int", "value": 1}]}}""");

        assertThat(maps.convert(objects(object("template='t.tj' x='4' y='4'", "hp=9")))
                        .text())
                .contains("{archetype: wolf, position: {x: 5, y: 3}, count: 2, team: b, hp: \"9\"}");
    }

    @Test
    void aLayersClassAppliesToItsTiles() {
        Printed printed = maps.convert(TILESET
                + layer("water", 4, 1, "1,0,1,1").replace("<layer", "<layer class='region'")
                + layer("rock", 4, 1, "0,0,0,2")
                + layer("gate", 4, 2, "0,0,0,0,1,1,0,1").replace("<layer", "<layer class='obstacle'")
                + layer("wolf", 2, 1, "0,1").replace("<layer", "<layer class='spawn'"));

        assertThat(printed.rows()).containsExactly("~.~#");
        assertThat(printed.text())
                .contains("\"~\": {region: water}", "- {name: water}", "{archetype: wolf, position: {x: 24, y: 8}}");
        assertThat(printed.world().path("obstacles").findValuesAsString("name")).containsExactly("gate", "gate_2");
        assertThat(printed.warnings()).singleElement().asString().contains("'gate' has several parts");
    }

    @Test
    void whatIsDroppedOrChangedGetsAWarning() {
        Printed printed = maps.convert("<imagelayer name='sky'/>"
                + objects(object("id='1'").repeat(8)
                        + object("id='2' type='spwan'")
                        + object("id='3' type='wall'")
                        + object("id='4' name='wolf' type='spawn' x='-9'", "cuont=2")
                        + object("id='5' name='north gate' type='obstacle' width='2' height='2'")));

        assertThat(printed.warnings()).hasSize(8);
        assertThat(String.join("\n", printed.warnings()))
                .contains("map.tmx:2: layer 'sky': dropped", "object 1: dropped: it has no class", "and 2 more")
                .contains("map.tmx:10: object 2: dropped: unknown class 'spwan'; did you mean 'spawn'?")
                .contains("object 3: dropped: it has no area", "did you mean 'count'?", "is outside the map")
                .contains("has no walls", "is called 'north_gate'");
    }

    @Test
    void textStaysText() {
        Printed printed = maps.convert(properties("description=a&quot;&#10;seed: 4 # é&#x2028;}"));

        assertThat(printed.world().path("description").asString()).isEqualTo("a\"\nseed: 4 # é\u2028}");
        assertThat(printed.world().has("seed")).isFalse();
    }

    @Test
    void whatAWorldWouldRefuseIsReportedInTheMap() {
        assertThatThrownBy(() ->
                        maps.convert(objects("\n" + object("id='8' type='region' width='2' height='2'", "cost=0.5"))))
                .hasMessageContainingAll("line 3", "map.tmx: object 8: cost: ", "0.5");
    }
}
