@echo off
rem Starts Cantina.
title Cantina
cd /d "%~dp0"
if not exist scripts\launch.cjs (
  echo Unzip the whole Cantina folder first, then open this again.
  goto failed
)
where node >nul 2>nul
if errorlevel 1 (
  echo Cantina needs Node.js. Get the LTS version from https://nodejs.org, then open this again.
  goto failed
)
node scripts\launch.cjs %*
if not errorlevel 1 exit /b 0
:failed
pause
exit /b 1
