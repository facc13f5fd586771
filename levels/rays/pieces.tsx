<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="160" tileheight="160" tilecount="12" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="sun">
  <image width="160" height="160" source="../../art/rays/sun.png"/>
 </tile>
 <tile id="1" type="mirror">
  <properties>
   <property name="turns" type="bool" value="true"/>
  </properties>
  <image width="160" height="160" source="../../art/rays/mirror.png"/>
 </tile>
 <tile id="2" type="splitter">
  <image width="160" height="160" source="../../art/rays/splitter.png"/>
 </tile>
 <tile id="3" type="prism">
  <image width="160" height="160" source="../../art/rays/prism.png"/>
 </tile>
 <tile id="4" type="filter">
  <image width="160" height="160" source="../../art/rays/filter.png"/>
 </tile>
 <tile id="5" type="scarab">
  <image width="160" height="160" source="../../art/rays/scarab.png"/>
 </tile>
 <tile id="6" type="cobra">
  <image width="160" height="160" source="../../art/rays/cobra.png"/>
 </tile>
 <tile id="7" type="relay">
  <image width="160" height="160" source="../../art/rays/relay.png"/>
 </tile>
 <tile id="8" type="sensor">
  <image width="160" height="160" source="../../art/rays/sensor.png"/>
 </tile>
 <tile id="9" type="door">
  <image width="160" height="160" source="../../art/rays/door.png"/>
 </tile>
 <tile id="10" type="trap">
  <image width="160" height="160" source="../../art/rays/trap.png"/>
 </tile>
 <tile id="11" type="pillar">
  <image width="160" height="160" source="../../art/rays/pillar.png"/>
 </tile>
</tileset>
