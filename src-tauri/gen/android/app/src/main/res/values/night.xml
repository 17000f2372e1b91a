<?xml version="1.0" encoding="utf-8"?>
<!-- The page's colour, so that a launch does not flash white. -->
<resources>
    <color name="night">#1f2a44</color>
    <style name="Theme.Night" parent="Theme.Material3.Dark.NoActionBar">
        <item name="android:windowBackground">@color/night</item>
    </style>
</resources>
