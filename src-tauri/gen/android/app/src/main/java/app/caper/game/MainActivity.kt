package app.caper.game

import android.graphics.Color
import android.os.Bundle
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // The page is dark whatever the system's theme, so the bars over it need light icons.
    val overDark = SystemBarStyle.dark(Color.TRANSPARENT)
    enableEdgeToEdge(statusBarStyle = overDark, navigationBarStyle = overDark)
    super.onCreate(savedInstanceState)
  }
}
