<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="stone" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="stone.png" width="48" height="16"/>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2" type="region">
  <properties>
   <property name="name" value="water"/>
   <property name="speed_scale" type="float" value="0.4"/>
  </properties>
 </tile>
</tileset>
