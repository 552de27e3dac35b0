<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.carom.Carom</id>
  <name>Carom</name>
  <summary>Exact collisions of balls in a box</summary>
  <developer_name>The Carom authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Carom simulates balls that collide in two dimensions. Build a scene by mouse, step to any collision, and see why it
      came out as it did. It is for students, teachers and people who write collision code.
    </p>
    <ul>
      <li>Each collision at its exact instant, worked through in its own numbers</li>
      <li>Gravity, ramps, spin, friction, sticking and explosions</li>
      <li>Pictures, movies, plots and worksheets to hand out</li>
    </ul>
  </description>
  <launchable type="desktop-id">carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <binary>carom-cli</binary>
    <mediatype>application/x-carom-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
  </releases>
</component>
